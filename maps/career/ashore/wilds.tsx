<?xml version='1.0' encoding='UTF-8'?>
<tileset tilewidth="256" tileheight="256" tilecount="16" columns="8" version="1.8" name="wilds">
 <image source="wilds.png" width="2048" height="512" />
 <tile id="0">
  <properties>
   <property name="shows" value="path" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="shows" value="sand" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="shows" value="glade" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="shows" value="trodden earth" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="shows" value="swamp" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="shows" value="hut" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="shows" value="totem" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="shows" value="reeds" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="shows" value="snag" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="shows" value="rocks" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="shows" value="skull crag" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="shows" value="wreck" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="shows" value="longboat" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="shows" value="tree" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="shows" value="other tree" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="shows" value="palm" />
  </properties>
 </tile>
</tileset>
