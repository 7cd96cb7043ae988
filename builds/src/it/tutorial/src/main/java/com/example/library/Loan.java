package com.example.library;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;
import java.time.LocalDate;

@Edge(mirrored = true)
public record Loan(@From(Reader.class) long reader, @To(Book.class) long book, LocalDate due) {}
