<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="ground" tilewidth="16" tileheight="16" tilecount="120" columns="12">
 <properties>
  <property name="lcd" type="file" value="ground-lcd.png"/>
 </properties>
 <image source="ground.png" width="192" height="160"/>
 <tile id="5">
  <properties>
   <property name="barrier" value="walking"/>
  </properties>
  <animation>
   <frame tileid="5" duration="260"/>
   <frame tileid="6" duration="260"/>
   <frame tileid="7" duration="260"/>
   <frame tileid="8" duration="260"/>
  </animation>
 </tile>
 <tile id="11">
  <properties>
   <property name="barrier" value="missiles"/>
  </properties>
  <animation>
   <frame tileid="11" duration="200"/>
   <frame tileid="12" duration="200"/>
   <frame tileid="13" duration="200"/>
  </animation>
 </tile>
</tileset>
