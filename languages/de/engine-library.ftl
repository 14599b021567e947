library-gone = Dieses Spiel ist nicht mehr unter deinen Spielen.
library-recovered = Ein zweites Fenster eines älteren Parlour hat einen eigenen Energiecheck hinterlassen. Er ist als { $path } erhalten: Öffne ihn mit „Laden“.
library-unreadable = Nicht aufgeführt, weil nicht lesbar: { $path }. { $reason }
