package com.example.library;

import dev.dynaloom.Table;

@Table(
    name = "library",
    entities = {Reader.class, Book.class},
    edges = Loan.class)
interface Library {}
