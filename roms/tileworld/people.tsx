<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="people" tilewidth="16" tileheight="24" tilecount="48" columns="12">
 <properties>
  <property name="lcd" type="file" value="people-lcd.png"/>
 </properties>
 <image source="people.png" width="192" height="96"/>
 <tile id="0">
  <properties>
   <property name="poses" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="poses" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="poses" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="poses" type="int" value="1"/>
  </properties>
 </tile>
</tileset>
