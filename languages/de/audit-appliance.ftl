audit-routine-no-hours = Zu einer Leistung gehören Stunden. Gib ein, wie lange es läuft.
audit-routine-label-has-duty = Ein Energielabel berücksichtigt die Einschaltdauer schon. Lass das leer oder gib eine Leistung ein.
audit-routine-too-long = Das ergibt mehr als 24 Stunden an einem Nutzungstag. Senke die Stunden oder ändere, wie oft es läuft.
audit-routine-too-much = Das ergibt mehr als 50 kW das ganze Jahr über. Senke den Verbrauch oder die Häufigkeit.
audit-kind-unknown = „{ $text }“ ist keine Art aus der Liste gängiger Geräte. Gib eine daraus ein oder „Sonstiges“.
audit-waits-unknown = „{ $text }“ sagt nicht, ob es warten kann. Gib „ja“ oder „nein“ ein.

audit-doubt-average-hours = Diese Stunden sind ein Mittel über das ganze Jahr. Gib die echten Stunden eines Nutzungstags ein.
audit-doubt-no-duty = So zählen { $power } den ganzen Tag, aber der Motor läuft meist { $percent } % der Zeit. Gib das als Einschaltdauer an, außer { $power } ist schon der Mittelwert.
audit-doubt-one-cycle = So zählt ein Zyklus pro Tag. Gib bei den Tagen ein, wie oft es läuft, etwa 3 Mal pro Woche.
audit-doubt-short-season = { $months } hat nur { $most } Tage, also zählen nur so viele.
audit-doubt-too-little = { $power } liegt weit unter den üblichen { $usual }. Sind Kilowatt gemeint, gib { $meant } ein.
