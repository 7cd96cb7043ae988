package com.example.shop;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;

@Edge(predicate = "Friend", mirrored = true)
public record Friendship(@From(Customer.class) long person, @To(Customer.class) long friend) {}
