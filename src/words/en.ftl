list-comma = { $others }, { $next }
list-and = { $others } and { $last }
list-or = { $others } or { $last }
