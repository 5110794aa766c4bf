<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="buildings" tilewidth="16" tileheight="16" tilecount="24" columns="12">
 <properties>
  <property name="lcd" type="file" value="buildings-lcd.png"/>
 </properties>
 <image source="buildings.png" width="192" height="32"/>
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
 <tile id="4">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="barrier" value="all"/>
  </properties>
 </tile>
 <tile id="19">
  <animation>
   <frame tileid="19" duration="300"/>
   <frame tileid="20" duration="300"/>
   <frame tileid="21" duration="300"/>
  </animation>
 </tile>
 <tile id="22">
  <properties>
   <property name="barrier" value="walking"/>
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="barrier" value="walking"/>
  </properties>
 </tile>
</tileset>
