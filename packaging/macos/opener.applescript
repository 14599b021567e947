-- The Finder hands over a double-clicked save as an Apple event, which winit does not pass on.
-- This helper inside Parlour.app takes the event, and gives Parlour the file on its command line.
on open theSaves
	repeat with oneSave in theSaves
		do shell script "open -n -b org.parlour.Parlour --args " & quoted form of POSIX path of oneSave
	end repeat
end open
