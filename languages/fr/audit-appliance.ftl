audit-routine-no-hours = Une puissance demande des heures. Saisissez la durée de fonctionnement.
audit-routine-label-has-duty = Une étiquette énergie tient déjà compte du taux de marche. Laissez ce champ vide, ou saisissez une puissance.
audit-routine-too-long = Cela fait plus de 24 heures par jour d’usage. Réduisez les heures, ou changez la fréquence d’usage.
audit-routine-too-much = Cela fait plus de 50 kW toute l’année. Réduisez l’énergie ou la fréquence d’usage.
audit-kind-unknown = « { $text } » n’est pas un type de la liste des appareils courants. Saisissez un type de la liste, ou « autre ».
audit-waits-unknown = « { $text } » ne dit pas si l’appareil est décalable. Saisissez oui ou non.

audit-doubt-average-hours = Ces heures sont une moyenne sur toute l’année. Saisissez les heures réelles d’un jour d’usage.
audit-doubt-no-duty = Cela compte { $power } toute la journée, or le moteur tourne d’ordinaire { $percent } % du temps. Indiquez ce taux de marche, sauf si { $power } est sa moyenne.
audit-doubt-one-cycle = Cela compte un cycle par jour. Saisissez la fréquence dans les jours, par exemple 3 fois par semaine.
audit-doubt-short-season = La période { $months } n’a que { $most } jours : c’est ce nombre qui est compté.
audit-doubt-too-little = { $power }, c’est bien moins que la valeur habituelle de { $usual }. Si ce sont des kilowatts, saisissez { $meant }.
