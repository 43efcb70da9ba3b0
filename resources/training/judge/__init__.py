"""Training the judge, which says whether a remark would make a good memory."""
