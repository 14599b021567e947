audit-months-refused = « { $text } » ne désigne pas des mois. Saisissez par exemple « nov.-mars » ou « janv., juil. ».
audit-months-number = { $number } peut être un mois ou un nombre de mois. Nommez-les, par exemple nov.-mars.

audit-label-advice = Saisissez au plus 100000 kWh, par exemple 250 kWh par an ou 0,9 kWh par cycle.
audit-label-unclear = « { $text } » ne dit pas sur quelle durée. Ajoutez « par an », « par mois », « par semaine », « par jour » ou « par cycle ».
audit-runtime-advice = Saisissez des heures, par exemple 10 h par semaine.
audit-runtime-is-often = « { $text } » est une fréquence, pas une durée. Saisissez ici des heures ou des minutes, et la fréquence dans les jours.
audit-often-week-advice = Saisissez de 0 à 7 jours par semaine.
audit-often-month-advice = Saisissez de 0 à 31 jours par mois.
audit-often-times-advice = Saisissez une fréquence, par exemple 3 fois par semaine ou 5 jours par semaine.
audit-duty-advice = Saisissez de 0 à 100 %, par exemple 25 % ou 0,25.

audit-power-advice = Saisissez plus de 0 et au plus 50 kW, par exemple 1,5 ou 1500 W.
audit-quantity-advice = Saisissez un nombre entier de 0 à 1000.
audit-days-advice = Saisissez de 0 à 365.
audit-standby-advice = Saisissez de 0 à 1000 watts.
audit-kwh-advice = Saisissez plus de 0 et au plus 10000000 kWh.
audit-bill-days-advice = Saisissez de 1 à 3650 jours.
audit-carbon-advice = Saisissez de 0 à 2000 grammes.
audit-watts-advice = Saisissez plus de 0 et au plus 50000 watts.
audit-hours-advice = Saisissez de 0 à 24.
audit-price-advice = Saisissez au plus 100000, par exemple 0,17.
audit-money-advice = Saisissez de 0 à 1000000000, par exemple 7,50.
audit-tax-advice = Saisissez de 0 à 100 %.
audit-currency-advice = Saisissez au plus cinq caractères, par exemple €, $ ou kr.

audit-entry-empty = Ce champ est vide. { $advice }
audit-entry-quoted = « { $text } »
audit-entry-not-a-number = { $text } n’est pas un nombre. { $advice }
audit-entry-too-many-digits = { $text } a trop de chiffres. { $advice }
audit-entry-unknown-unit = { $text } n’est pas compris. { $advice }
audit-entry-not-hours-and-minutes = { $text } n’est pas en heures et minutes, comme 1:30. { $advice }
audit-entry-negative = { $text } est négatif. { $advice }
audit-entry-too-little = { $text }, c’est trop peu. { $advice }
audit-entry-too-much = { $text }, c’est trop. { $advice }
audit-entry-too-many = { $text }, c’est trop. { $advice }
audit-entry-over-fifty-kilowatts = { $text }, c’est plus de 50 kW. { $advice }
audit-entry-over-a-day = { $text }, c’est plus qu’une journée. { $advice }
audit-entry-over-a-year = { $text }, c’est plus qu’une année. { $advice }
audit-entry-not-whole = { $text } n’est pas un entier. { $advice }
audit-entry-too-many-decimals = { $text } a trop de décimales. { $advice }
audit-entry-ambiguous = { $text } est ambigu. Écrivez { $large } ou { $small }.
audit-entry-thousands = { $text } est lu comme { $taken }. Pour { $other }, mettez une virgule.
audit-entry-settled = { $text } est lu comme { $taken }, car { $other } n’est pas permis.

audit-power-in-watts = { $text }, c’est plus de 50 kW. Si ce sont des watts, saisissez { $meant }.
audit-power-high = { $power } kW, c’est plus de dix fois la valeur habituelle de { $usual }. Vérifiez l’étiquette.
audit-power-high-or-watts = { $power } kW, c’est plus de dix fois la valeur habituelle de { $usual }. Si ce sont des watts, saisissez { $power } W.
audit-price-dear =
    { $coins ->
        [pence] { $price } le kWh, c’est très cher. Si ce sont des pence, saisissez { $meant }.
       *[cents] { $price } le kWh, c’est très cher. Si ce sont des centimes, saisissez { $meant }.
    }
audit-time-refused = « { $text } » n’est pas une heure. Saisissez par exemple 18:30 ou 18h30.
audit-span-empty = La plage commence et finit à { $time }. Pour toute la journée, saisissez 00:00 à 24:00.
audit-span-refused = « { $text } » ne donne pas deux heures. Saisissez une plage comme 23:00-07:00.
audit-name-missing = Il manque le nom. Saisissez-en un.
audit-name-too-long = Le nom est trop long. Réduisez-le à { $count } caractères.
audit-name-cleaned = Le nom contenait un saut de ligne ou un caractère de contrôle, qui a été remplacé.
audit-currency-refused = « { $text } » n’est pas un symbole monétaire. { $advice }

audit-money = { $number } { $symbol }
audit-money-lettered = { $number } { $symbol }
