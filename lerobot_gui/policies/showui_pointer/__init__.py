"""`showui_pointer`: it grounds each gesture in one screenshot, and the action expert draws it."""
