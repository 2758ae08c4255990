<?xml version='1.0' encoding='UTF-8'?>
<tileset tilewidth="256" tileheight="256" tilecount="48" columns="8" version="1.8" name="streets">
 <image source="streets.png" width="2048" height="1536" />
 <tile id="0">
  <properties>
   <property name="shows" value="earth" />
  </properties>
 </tile>
 <tile id="1">
  <properties>
   <property name="shows" value="street" />
  </properties>
 </tile>
 <tile id="2">
  <properties>
   <property name="shows" value="alley" />
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="shows" value="crossing" />
  </properties>
 </tile>
 <tile id="4">
  <properties>
   <property name="shows" value="corner" />
  </properties>
 </tile>
 <tile id="5">
  <properties>
   <property name="shows" value="square" />
  </properties>
 </tile>
 <tile id="6">
  <properties>
   <property name="shows" value="quay" />
  </properties>
 </tile>
 <tile id="7">
  <properties>
   <property name="shows" value="yard" />
  </properties>
 </tile>
 <tile id="8">
  <properties>
   <property name="shows" value="lawn" />
  </properties>
 </tile>
 <tile id="9">
  <properties>
   <property name="shows" value="church" />
  </properties>
 </tile>
 <tile id="10">
  <properties>
   <property name="shows" value="wall across" />
  </properties>
 </tile>
 <tile id="11">
  <properties>
   <property name="shows" value="wall down" />
  </properties>
 </tile>
 <tile id="12">
  <properties>
   <property name="shows" value="tower" />
  </properties>
 </tile>
 <tile id="13">
  <properties>
   <property name="shows" value="well" />
  </properties>
 </tile>
 <tile id="14">
  <properties>
   <property name="shows" value="red stall" />
  </properties>
 </tile>
 <tile id="15">
  <properties>
   <property name="shows" value="blue stall" />
  </properties>
 </tile>
 <tile id="16">
  <properties>
   <property name="shows" value="cargo" />
  </properties>
 </tile>
 <tile id="17">
  <properties>
   <property name="shows" value="pier" />
  </properties>
 </tile>
 <tile id="18">
  <properties>
   <property name="shows" value="longboat" />
  </properties>
 </tile>
 <tile id="19">
  <properties>
   <property name="shows" value="fishing boat" />
  </properties>
 </tile>
 <tile id="20">
  <properties>
   <property name="shows" value="tree" />
  </properties>
 </tile>
 <tile id="21">
  <properties>
   <property name="shows" value="palm" />
  </properties>
 </tile>
 <tile id="22">
  <properties>
   <property name="shows" value="house 0 at 0" />
  </properties>
 </tile>
 <tile id="23">
  <properties>
   <property name="shows" value="house 0 at 32" />
  </properties>
 </tile>
 <tile id="24">
  <properties>
   <property name="shows" value="house 0 at 58" />
  </properties>
 </tile>
 <tile id="25">
  <properties>
   <property name="shows" value="house 0 at 90" />
  </properties>
 </tile>
 <tile id="26">
  <properties>
   <property name="shows" value="house 0 at -58" />
  </properties>
 </tile>
 <tile id="27">
  <properties>
   <property name="shows" value="house 0 at -32" />
  </properties>
 </tile>
 <tile id="28">
  <properties>
   <property name="shows" value="house 1 at 0" />
  </properties>
 </tile>
 <tile id="29">
  <properties>
   <property name="shows" value="house 1 at 32" />
  </properties>
 </tile>
 <tile id="30">
  <properties>
   <property name="shows" value="house 1 at 58" />
  </properties>
 </tile>
 <tile id="31">
  <properties>
   <property name="shows" value="house 1 at 90" />
  </properties>
 </tile>
 <tile id="32">
  <properties>
   <property name="shows" value="house 1 at -58" />
  </properties>
 </tile>
 <tile id="33">
  <properties>
   <property name="shows" value="house 1 at -32" />
  </properties>
 </tile>
 <tile id="34">
  <properties>
   <property name="shows" value="house 2 at 0" />
  </properties>
 </tile>
 <tile id="35">
  <properties>
   <property name="shows" value="house 2 at 32" />
  </properties>
 </tile>
 <tile id="36">
  <properties>
   <property name="shows" value="house 2 at 58" />
  </properties>
 </tile>
 <tile id="37">
  <properties>
   <property name="shows" value="house 2 at 90" />
  </properties>
 </tile>
 <tile id="38">
  <properties>
   <property name="shows" value="house 2 at -58" />
  </properties>
 </tile>
 <tile id="39">
  <properties>
   <property name="shows" value="house 2 at -32" />
  </properties>
 </tile>
 <tile id="40">
  <properties>
   <property name="shows" value="house 3 at 0" />
  </properties>
 </tile>
 <tile id="41">
  <properties>
   <property name="shows" value="house 3 at 32" />
  </properties>
 </tile>
 <tile id="42">
  <properties>
   <property name="shows" value="house 3 at 58" />
  </properties>
 </tile>
 <tile id="43">
  <properties>
   <property name="shows" value="house 3 at 90" />
  </properties>
 </tile>
 <tile id="44">
  <properties>
   <property name="shows" value="house 3 at -58" />
  </properties>
 </tile>
 <tile id="45">
  <properties>
   <property name="shows" value="house 3 at -32" />
  </properties>
 </tile>
</tileset>
