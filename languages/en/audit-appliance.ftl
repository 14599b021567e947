audit-routine-no-hours = A power needs hours. Enter how long it runs.
audit-routine-label-has-duty = An energy label allows for the duty cycle already. Leave this empty, or enter a power.
audit-routine-too-long = That comes to more than 24 hours on a day of use. Lower the hours, or change how often it is used.
audit-routine-too-much = That comes to more than 50 kW all year. Lower the energy, or how often it is used.
# "other" is the first word of typed-other.
audit-kind-unknown = "{ $text }" is no kind in the list of common appliances. Enter one from it, or other.
# "yes" and "no" are the first words of typed-yes and typed-no.
audit-waits-unknown = "{ $text }" does not say whether it can wait. Enter yes or no.

audit-doubt-average-hours = These hours are an average over the whole year. Enter the real hours of a day of use.
audit-doubt-no-duty = This counts { $power } all day, but the motor usually runs { $percent }% of the time. Give that as its duty cycle, unless { $power } is its average.
audit-doubt-one-cycle = This counts one cycle a day. Enter how often it runs as its days, such as 3 times a week.
# $months is as "Nov-Mar".
audit-doubt-short-season = { $months } has only { $most } days, so that many are counted.
audit-doubt-too-little = { $power } is far under the usual { $usual }. If it is kilowatts, enter { $meant }.
