## Opening and importing, in the window

audit-discard-title = Replace this audit?
audit-discard-unsaved =
    { $here ->
        [one] This audit of { $here } appliance has changes that are not saved to a file.
       *[other] This audit of { $here } appliances has changes that are not saved to a file.
    }
audit-discard-replace = Replace
audit-import-reading = Reading { $file }…
audit-import-failed = Reading { $file } failed, through a fault in Parlour.
audit-import-title = Import
audit-import-counts =
    { $file } has { $count ->
        [one] { $count } appliance
       *[other] { $count } appliances
    }, and your home has { $here ->
        [one] { $here } appliance
       *[other] { $here } appliances
    }.
audit-import-add = Add them
audit-import-replace = Replace mine
audit-import-cancel = Cancel
audit-import-refused = Nothing was imported
audit-import-mend = Mend { $file }, and import it again.
audit-import-dismiss = OK

## Leaving a cell of the table

audit-cell-kept = { $name } keeps its { $field }. { $reason }
audit-cell-doubted = { $name }: { $doubt }

## In every front end

audit-sum-a-year = { $sum } a year
audit-usual-hours-source = Usual hours of the day are NREL's default schedules for US homes (ANSI/RESNET/ICC 301 and Building America), and BDEW's German standard profiles for heating and for a whole household.
