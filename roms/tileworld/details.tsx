<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="details" tilewidth="8" tileheight="12" tilecount="6" columns="6">
 <tileoffset x="4" y="-2"/>
 <properties>
  <property name="lcd" type="file" value="details-lcd.png"/>
 </properties>
 <image source="details.png" width="48" height="12"/>
 <tile id="0">
  <animation>
   <frame tileid="0" duration="140"/>
   <frame tileid="1" duration="140"/>
   <frame tileid="2" duration="140"/>
  </animation>
 </tile>
</tileset>
