"""A desktop portal that prefers dark, and whose file dialog fails after 0.7 s unless told a file.

Each line of standard input is a new colour scheme (a number) or the URI for the next dialog to choose.
It prints `ready`, and then the parent window and the folder of each dialog.
"""

import sys

from gi.repository import Gio, GLib

PATH = "/org/freedesktop/portal/desktop"
SETTINGS = "org.freedesktop.portal.Settings"
INTERFACES = f"""<node>
  <interface name="{SETTINGS}"><method name="Read">
    <arg type="s"/><arg type="s"/><arg type="v" direction="out"/>
  </method></interface>
  <interface name="org.freedesktop.portal.FileChooser"><method name="SaveFile">
    <arg type="s"/><arg type="s"/><arg type="a{{sv}}"/><arg type="o" direction="out"/>
  </method></interface>
</node>"""

bus = Gio.bus_get_sync(Gio.BusType.SESSION)
chosen: list[str] = []


def answer(_bus, sender, _path, _interface, method, arguments, call) -> None:
    if method == "Read":
        return call.return_value(GLib.Variant("(v)", [GLib.Variant("v", GLib.Variant("u", 1))]))
    parent, _title, options = arguments
    request = f"{PATH}/request/{sender[1:].replace('.', '_')}/{options['handle_token']}"
    print(parent, bytes(options["current_folder"][:-1]).decode(), flush=True)
    call.return_value(GLib.Variant("(o)", [request]))
    outcome = (0, {"uris": GLib.Variant("as", [chosen.pop()])}) if chosen else (2, {})
    response = (sender, request, "org.freedesktop.portal.Request", "Response", GLib.Variant("(ua{sv})", outcome))
    GLib.timeout_add(700, lambda: bus.emit_signal(*response) and False)


def obey(_source, _condition) -> bool:
    line = sys.stdin.readline().strip()
    if line.isdigit():
        change = ("org.freedesktop.appearance", "color-scheme", GLib.Variant("u", int(line)))
        bus.emit_signal(None, PATH, SETTINGS, "SettingChanged", GLib.Variant("(ssv)", change))
    else:
        chosen.append(line)
    return bool(line)


for interface in Gio.DBusNodeInfo.new_for_xml(INTERFACES).interfaces:
    bus.register_object(PATH, interface, answer)
GLib.io_add_watch(sys.stdin.fileno(), GLib.IO_IN, obey)
Gio.bus_own_name_on_connection(bus, "org.freedesktop.portal.Desktop", 0, lambda *_: print("ready", flush=True))
GLib.MainLoop().run()
