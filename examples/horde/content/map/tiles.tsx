<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="moor" tilewidth="16" tileheight="16" tilecount="56" columns="8">
 <image source="tiles.png" width="128" height="112"/>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="2" y="4" width="12" height="12"><ellipse/></object>
  </objectgroup>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="3" y="5" width="10" height="10"><ellipse/></object>
  </objectgroup>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="4" y="7" width="8" height="8"><ellipse/></object>
  </objectgroup>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="3" y="5" width="10" height="10"><ellipse/></object>
  </objectgroup>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="3" y="4" width="10" height="10"><ellipse/></object>
  </objectgroup>
 </tile>
</tileset>
