<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.parlour.Parlour</id>
  <name>Parlour</name>
  <summary>Four table games with a coach, and a home energy audit</summary>
  <developer_name>The Parlour developers</developer_name>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT OR Apache-2.0</project_license>
  <description>
    <p>
      Parlour holds Mastermind, solitaire Dominoes, Battleship and the birthday game GuessMaster. Each has a
      daily deal, and a coach that explains its moves and reviews yours. Battleship can also be played against
      a friend, at one screen or over a network.
    </p>
    <p>The energy audit shows what each appliance in a home costs to run, and what is worth replacing.</p>
  </description>
  <launchable type="desktop-id">parlour.desktop</launchable>
  <url type="homepage">@HOMEPAGE@</url>
  <screenshots>
    <screenshot type="default">
      <caption>The home screen</caption>
      <image>@HOMEPAGE@/raw/HEAD/docs/images/home.png</image>
    </screenshot>
  </screenshots>
  <provides>
    <binary>parlour</binary>
    <binary>parlour-cli</binary>
    <mediatype>application/x-parlour-save</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">intense</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
