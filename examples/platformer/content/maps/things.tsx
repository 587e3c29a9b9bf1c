<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="things" tilewidth="16" tileheight="16" tilecount="6" columns="6">
 <image source="things.png" width="96" height="16"/>
 <tile id="0" type="Fox"/>
 <tile id="1" type="Coin"/>
 <tile id="2" type="Beetle"/>
 <tile id="3" type="Spikes"/>
 <tile id="4" type="Crate"/>
 <tile id="5" type="Flag"/>
</tileset>
