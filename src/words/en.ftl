list-comma = { $others }, { $next }
list-and = { $others } and { $last }
