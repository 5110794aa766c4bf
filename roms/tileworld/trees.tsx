<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="trees" tilewidth="32" tileheight="48" tilecount="4" columns="4">
 <tileoffset x="-8" y="0"/>
 <properties>
  <property name="lcd" type="file" value="trees-lcd.png"/>
 </properties>
 <image source="trees.png" width="128" height="48"/>
 <tile id="0">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
</tileset>
