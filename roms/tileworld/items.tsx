<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="items" tilewidth="16" tileheight="16" tilecount="24" columns="12">
 <properties>
  <property name="lcd" type="file" value="items-lcd.png"/>
 </properties>
 <image source="items.png" width="192" height="32"/>
 <tile id="15">
  <properties>
   <property name="barrier" value="walking"/>
  </properties>
 </tile>
</tileset>
