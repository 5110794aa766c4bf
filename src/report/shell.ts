/** A command as a POSIX shell would take it, for the user to copy. */
export function shellCommand(...words: string[]): string {
  const isPlain = (word: string): boolean => /^[\p{L}\p{N}_@%+=:,./-]+$/u.test(word);
  return words.map((word) => (isPlain(word) ? word : `'${word.replaceAll("'", "'\\''")}'`)).join(" ");
}
