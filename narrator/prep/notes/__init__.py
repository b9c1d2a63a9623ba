"""Reading a GM's own notes, in any format, as rooms with their secrets set apart."""
