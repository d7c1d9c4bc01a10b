<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.turnery.turnery</id>
  <name>Turnery</name>
  <summary>Three things to turn in 3D</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <developer_name>The Turnery contributors</developer_name>
  <url type="homepage">{{homepage}}</url>
  <description>
    <p>Turnery has three things to turn in 3D, in one app that works offline and needs no account.</p>
    <ul>
      <li>Cohesion: pack triangle pieces onto an icosahedron against the clock</li>
      <li>Cube: learn to solve the 3×3 on your desk, and time your solves</li>
      <li>Bookcase: style a spine bookcase, stack it with your own books, then build it</li>
    </ul>
  </description>
  <launchable type="desktop-id">turnery.desktop</launchable>
  <provides>
    <binary>turnery</binary>
    <binary>turnery-cli</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
    <control>gamepad</control>
  </supports>
  <requires>
    <display_length compare="ge">320</display_length>
  </requires>
  <content_rating type="oars-1.1" />
  <releases>
    <release version="{{version}}" date="{{day}}" />
  </releases>
</component>
