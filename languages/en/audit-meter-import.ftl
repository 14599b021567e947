## The dialog

meter-import-title = Readings from your meter
meter-import-reading = Reading { $file }…
meter-import-failed = { $file } could not be read, because of a fault in Parlour. Nothing has changed.
meter-import-done = The readings of { $file } are in the audit.
meter-import-where = Your utility's website usually has the right file under a name such as "Download my data", "Usage history" or "Green Button". Parlour reads CSV, workbooks, Green Button XML, NEM12, and zips of them.
meter-import-use = Use these readings
meter-import-add = Add to mine
meter-import-replace = Replace mine
meter-import-cancel = Cancel
meter-import-dismiss = OK
meter-import-not-yet = The file cannot be read for certain yet.
meter-import-no-room = These do not fit beside the readings that the audit has.
meter-import-all-settings = Show how it is read

## The preview

meter-import-first-readings = The first readings
meter-import-taken = From the grid
meter-import-sent = To the grid
meter-import-period = { $from } to { $to }
meter-import-kwh = { $kwh } kWh
meter-import-no-value = none
meter-import-column = The file's columns
meter-import-first-cell = Their first cells

## The settings

meter-import-choose = Choose…
meter-import-reset = Undo my changes
meter-import-unchanged = You have changed nothing.
meter-import-unit = Unit
meter-import-unit-name =
    { $unit ->
        [kW] kW, mean power
        [W] W, mean power
       *[other] { $unit }
    }
# Each of these labels stands over a list, whose choices follow it.
meter-import-counting = Each value is
meter-import-interval = That of its interval
meter-import-running = A running total
meter-import-edge = Each time marks
meter-import-start = The start of its reading
meter-import-end = The end of its reading
meter-import-order = Dates have
meter-import-day-first = The day first
meter-import-month-first = The month first
meter-import-notation = Decimal mark
# The marks in these two examples stay as they are.
meter-import-point = A point, as in 0.25
meter-import-comma = A comma, as in 0,25
meter-import-rows = Rows to read
meter-import-all-rows = All
meter-import-rows-with = { $column }: { $text }
meter-import-clock = Time zone
meter-import-file-clock = The file's
meter-import-computer-clock = This computer's

meter-import-columns = What each column holds
meter-role-ignore = Leave it out
meter-role-import = Taken from the grid
meter-role-export = Sent to the grid
meter-role-net = Taken less sent
meter-role-time = Date or time
meter-role-start = When it starts
meter-role-end = When it ends
meter-role-minutes = Length in minutes
meter-role-unit = The unit
meter-role-direction = Whether taken or sent
