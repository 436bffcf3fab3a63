## The profile form

people-letters = Aa
people-simple-view = Simple view
people-simple-view-detail = No coordinates, move list or typed moves
people-full-view = Full view
people-full-view-detail = With coordinates, the move list and typed moves

## A profile’s picture

picture-own = Your own picture
picture-choose = Choose a picture…
picture-choose-detail = A PNG or JPEG file. You can also drop it here.
picture-title = Choose a picture
picture-file-type = Pictures (PNG and JPEG)
picture-reading = Reading the picture…
picture-missing = “{ $name }” was not found.
picture-unreadable = “{ $name }” could not be read: { $detail }
picture-folder = “{ $name }” is a folder. Choose one picture in it.
picture-empty = “{ $name }” is an empty file.
picture-too-many-bytes = “{ $name }” is too large. A picture can be up to { $limit } MB.
picture-too-many-pixels = “{ $name }” has { $width } × { $height } pixels. A picture can have up to { $limit } million.
picture-other-format = “{ $name }” is in the { $format } format. Save it as JPEG or PNG, and choose that file.
picture-none = “{ $name }” is not a PNG or JPEG picture.
picture-damaged = The picture “{ $name }” is damaged or incomplete.

## The chat

chat-send = Send
chat-off = The chat is off, so nothing is sent.
