<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="foundry" tilewidth="64" tileheight="64" tilecount="31" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="wall">
  <properties>
   <property name="lcd" type="file" value="lcd/brick.png"/>
  </properties>
  <image width="64" height="64" source="brick.png"/>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="lcd" type="file" value="lcd/steel.png"/>
  </properties>
  <image width="64" height="64" source="steel.png"/>
 </tile>
 <tile id="2" type="wall">
  <properties>
   <property name="lcd" type="file" value="lcd/pipes.png"/>
  </properties>
  <image width="64" height="64" source="pipes.png"/>
 </tile>
 <tile id="3" type="wall">
  <properties>
   <property name="lcd" type="file" value="lcd/furnace.png"/>
  </properties>
  <image width="64" height="64" source="furnace.png"/>
 </tile>
 <tile id="4" type="wall">
  <properties>
   <property name="lcd" type="file" value="lcd/controls.png"/>
  </properties>
  <image width="64" height="64" source="controls.png"/>
 </tile>
 <tile id="5" type="wall">
  <properties>
   <property name="lcd" type="file" value="lcd/fan.png"/>
  </properties>
  <image width="64" height="64" source="fan.png"/>
 </tile>
 <tile id="6" type="wall">
  <properties>
   <property name="lcd" type="file" value="lcd/bumper.png"/>
   <property name="surface" value="bounce"/>
  </properties>
  <image width="64" height="64" source="bumper.png"/>
 </tile>
 <tile id="7" type="wall">
  <properties>
   <property name="exit" type="bool" value="true"/>
   <property name="lcd" type="file" value="lcd/lift.png"/>
  </properties>
  <image width="64" height="64" source="lift.png"/>
 </tile>
 <tile id="8" type="pushwall">
  <properties>
   <property name="lcd" type="file" value="lcd/brick-cracked.png"/>
  </properties>
  <image width="64" height="64" source="brick-cracked.png"/>
 </tile>
 <tile id="9" type="door">
  <properties>
   <property name="jamb" type="file" value="jamb.png"/>
   <property name="lcd" type="file" value="lcd/door.png"/>
   <property name="lcdJamb" type="file" value="lcd/jamb.png"/>
  </properties>
  <image width="64" height="64" source="door.png"/>
 </tile>
 <tile id="10" type="door">
  <properties>
   <property name="jamb" type="file" value="jamb.png"/>
   <property name="lcd" type="file" value="lcd/door-blue.png"/>
   <property name="lcdJamb" type="file" value="lcd/jamb.png"/>
   <property name="lock" value="blue"/>
  </properties>
  <image width="64" height="64" source="door-blue.png"/>
 </tile>
 <tile id="11" type="door">
  <properties>
   <property name="jamb" type="file" value="jamb.png"/>
   <property name="lcd" type="file" value="lcd/door-red.png"/>
   <property name="lcdJamb" type="file" value="lcd/jamb.png"/>
   <property name="lock" value="red"/>
  </properties>
  <image width="64" height="64" source="door-red.png"/>
 </tile>
 <tile id="12" type="floor">
  <properties>
   <property name="lcd" type="file" value="lcd/concrete.png"/>
  </properties>
  <image width="64" height="64" source="concrete.png"/>
 </tile>
 <tile id="13" type="floor">
  <properties>
   <property name="lcd" type="file" value="lcd/tread.png"/>
  </properties>
  <image width="64" height="64" source="tread.png"/>
 </tile>
 <tile id="14" type="floor">
  <properties>
   <property name="lcd" type="file" value="lcd/grate.png"/>
  </properties>
  <image width="64" height="64" source="grate.png"/>
 </tile>
 <tile id="15" type="floor">
  <properties>
   <property name="lcd" type="file" value="lcd/frost.png"/>
   <property name="surface" value="ice"/>
  </properties>
  <image width="64" height="64" source="frost.png"/>
 </tile>
 <tile id="16" type="floor">
  <properties>
   <property name="lcd" type="file" value="lcd/tar.png"/>
   <property name="surface" value="sticky"/>
  </properties>
  <image width="64" height="64" source="tar.png"/>
 </tile>
 <tile id="17" type="floor">
  <properties>
   <property name="lcd" type="file" value="lcd/emitter.png"/>
   <property name="surface" value="force"/>
  </properties>
  <image width="64" height="64" source="emitter.png"/>
 </tile>
 <tile id="18" type="floor">
  <properties>
   <property name="lcd" type="file" value="lcd/magnet.png"/>
   <property name="surface" value="attractor"/>
  </properties>
  <image width="64" height="64" source="magnet.png"/>
 </tile>
 <tile id="19" type="ceiling">
  <properties>
   <property name="lcd" type="file" value="lcd/girders.png"/>
  </properties>
  <image width="64" height="64" source="girders.png"/>
 </tile>
 <tile id="20" type="ceiling">
  <properties>
   <property name="lcd" type="file" value="lcd/lamp.png"/>
  </properties>
  <image width="64" height="64" source="lamp.png"/>
 </tile>
 <tile id="21" type="sprite">
  <properties>
   <property name="lcd" type="file" value="lcd/drum.png"/>
   <property name="size" type="float" value="0.55"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="drum.png"/>
 </tile>
 <tile id="22" type="sprite">
  <properties>
   <property name="lcd" type="file" value="lcd/crucible.png"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="crucible.png"/>
 </tile>
 <tile id="23" type="sprite">
  <properties>
   <property name="lcd" type="file" value="lcd/column.png"/>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <image width="64" height="64" source="column.png"/>
 </tile>
 <tile id="24" type="sprite">
  <properties>
   <property name="lcd" type="file" value="lcd/hook.png"/>
  </properties>
  <image width="64" height="64" source="hook.png"/>
 </tile>
 <tile id="25" type="sprite">
  <properties>
   <property name="lcd" type="file" value="lcd/robot.png"/>
   <property name="size" type="float" value="0.7"/>
   <property name="speed" type="float" value="1"/>
  </properties>
  <image width="64" height="64" source="robot.png"/>
 </tile>
 <tile id="26" type="sprite">
  <properties>
   <property name="key" value="blue"/>
   <property name="lcd" type="file" value="lcd/card-blue.png"/>
   <property name="size" type="float" value="0.45"/>
  </properties>
  <image width="64" height="64" source="card-blue.png"/>
 </tile>
 <tile id="27" type="sprite">
  <properties>
   <property name="key" value="red"/>
   <property name="lcd" type="file" value="lcd/card-red.png"/>
   <property name="size" type="float" value="0.45"/>
  </properties>
  <image width="64" height="64" source="card-red.png"/>
 </tile>
 <tile id="28" type="sprite">
  <properties>
   <property name="lcd" type="file" value="lcd/ingots.png"/>
   <property name="size" type="float" value="0.45"/>
   <property name="treasure" type="int" value="25"/>
  </properties>
  <image width="64" height="64" source="ingots.png"/>
 </tile>
 <tile id="29" type="sprite">
  <properties>
   <property name="lcd" type="file" value="lcd/cog.png"/>
   <property name="size" type="float" value="0.45"/>
   <property name="treasure" type="int" value="100"/>
  </properties>
  <image width="64" height="64" source="cog.png"/>
 </tile>
 <tile id="30" type="wall">
  <properties>
   <property name="lcd" type="file" value="lcd/jamb.png"/>
  </properties>
  <image width="64" height="64" source="jamb.png"/>
 </tile>
</tileset>
