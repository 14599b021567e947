## Before there are readings

use-status-empty = Open a file from your utility, or type your bills.
use-invite-title = See how your home really uses power
use-invite-why = Your meter's readings show each month and each hour, what is always on, and which tariff is cheapest for you.
use-invite-how = On your utility's website, look for "Download my usage" or "Green Button". A year by the hour or half hour is best, as CSV, XML, a zip or a spreadsheet. The file stays on this computer.
use-invite-open = Open a meter file…
use-invite-drop = or drop one on this window
use-invite-bills = No smart meter? The dates and kWh on your bills will do.

## The page

use-status = Point at a chart to read it. Then compare tariffs on these readings.
use-working = Looking at your readings…
use-failed = The readings could not be shown, through a fault in Parlour.
use-compare = Compare tariffs
use-add-file = Add a file…
use-type-bills = Type bills…
use-remove = Remove readings
use-removed = The readings are removed. Undo brings them back.
use-figure-import = kWh from the grid
use-figure-daily = kWh a day
use-figure-export = kWh to the grid
use-figure-days = days of readings
use-earlier = The year before
use-later = The year after
use-no-earlier = There are no earlier readings.
use-no-later = There are no later readings.
use-no-appliances = List your appliances to see how much of the readings they account for.
use-nothing-to-explain = These readings show nothing taken from the grid.
use-add-appliance = Add an appliance
use-no-gaps = None. Nothing is missing between the first reading and the last.

## The map of hours

use-map-import = From grid
use-map-export = To grid
use-map-none = No readings in these months tell the hours.
use-map-summary = A map of power by hour and day, { $period }. { $rhythm }
use-map-keys = Left and Right move by a day, Up and Down by an hour, and Page Up and Page Down by four weeks.
# $hour is as "18:00 to 19:00".
use-map-when = { $date }, { $hour }
use-map-reading = { $when }: { $power } on average
use-map-unread = { $when }: no reading

## Typed bills

use-bills-title = My bills
use-bills-how = Copy the dates and the kWh from each bill. A whole year gives the best answer.
use-bills-none = Your bills will be listed here.
use-bills-done = Done
use-bill-first = First day
use-bill-last = Last day
use-bill-energy = Energy used
use-bill-unit = kWh
use-bill-date-hint =
    { $order ->
        [day-first] day/month/year
       *[month-first] month/day/year
    }
use-bill-no-energy = Enter the kWh on the bill, such as 310.
use-bill-add = Add this bill
use-bill-keep = Keep
use-bill-leave = Cancel
# The $bill of the messages below. $period is as usage-span.
use-bill = { $energy } for { $period }
use-bill-kept = Kept { $bill }.
use-bill-removed = Removed { $bill }.
use-bill-change = Change
use-bill-change-named = Change { $bill }
use-bill-remove = Remove
use-bill-remove-named = Remove { $bill }

## The single real bill, under What if

use-real-bill-title = Does the list explain my bill?
use-real-bill-readings = The page My use compares your list with your meter's readings.
use-real-bill-energy = Energy on a real bill
use-real-bill-days = Days it covers

## What a screen reader says of the chart of months. $high and $low are months such as "Jan 2025".

use-months-extremes = A chart of use by month. Of the whole months, { $high } took the most, { $most }, and { $low } the least, { $least }.
use-months-alike = A chart of use by month. Each whole month took { $energy }.
use-months-few = A chart of use by month, with too few whole months to compare.
