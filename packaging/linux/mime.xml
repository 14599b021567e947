<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-parlour-save">
    <comment>Parlour save</comment>
    <icon name="parlour"/>
    <glob pattern="*.parlour"/>
  </mime-type>
</mime-info>
