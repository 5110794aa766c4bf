int run(void) {
  int over = 0;
  for (long price = 70000; price < 90000; price += 125) if (price * 12 > 1000000) over++;
  return over;
}
