library-gone = That game is no longer in the library.
library-recovered = A second window of an earlier Parlour left an audit of its own. It is kept as { $path }: open it with Load.
library-unreadable = Not listed, because it could not be read: { $path }. { $reason }
