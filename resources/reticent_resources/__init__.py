"""Models, lexicons, ladders, sample chats and translations that ship with Reticent."""
