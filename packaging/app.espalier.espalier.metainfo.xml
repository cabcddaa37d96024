<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.espalier.espalier</id>
  <name>Espalier</name>
  <summary>Design the networks of GPU clusters</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND GPL-3.0-or-later</project_license>
  <description>
    <p>Drag scalable units, racks and switches onto a canvas. Espalier wires them, checks every port and rail,
      shows where bandwidth runs short, and prints the cabling book.</p>
  </description>
  <launchable type="desktop-id">espalier.desktop</launchable>
  <provides>
    <binary>espalier</binary>
    <binary>espalier-cli</binary>
    <mediatype>application/x-espalier</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
