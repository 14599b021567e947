## Readings in a save

stored-readings-expected = a list of lines of readings
stored-readings-shape = "{ $text }" is not a line of readings, which has import or export, a time, minutes and watt-hours.
stored-readings-years = A reading is outside the years from { $first } to { $last }.
stored-readings-minutes = "{ $text }" is not the length of a reading, which is 1 to { $most } minutes.
stored-readings-energy = "{ $text }" is not 0 to { $most } watt-hours, with up to three decimals.
stored-readings-order = The reading at { $time } is out of order.
stored-readings-overlap = The reading at { $time } overlaps another by more than a change of the clock explains.
stored-readings-too-many = There are more than { $limit } readings in one direction.
