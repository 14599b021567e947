audit-months-refused = "{ $text }" is not months. Enter some such as Nov-Mar, or Jan, Jul.
audit-months-number = { $number } could be a month or a number of months. Name them, as in Nov-Mar.
