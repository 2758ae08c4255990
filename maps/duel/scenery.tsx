<?xml version='1.0' encoding='UTF-8'?>
<tileset tilewidth="256" tileheight="256" tilecount="4" columns="4" version="1.8" name="scenery">
 <image source="scenery.png" width="1024" height="256" />
</tileset>
