<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-tagalong">
    <comment>Tagalong project</comment>
    <icon name="tagalong"/>
    <glob pattern="*.tagalong"/>
  </mime-type>
</mime-info>
