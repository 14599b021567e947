//! Lists of appliances through the real program.
