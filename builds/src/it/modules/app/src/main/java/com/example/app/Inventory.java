package com.example.app;

import com.example.domain.Item;
import com.example.domain.Reader;
import com.example.domain.Shelf;
import dev.dynaloom.Table;

@Table(
    name = "inventory",
    entities = {Item.class, Reader.class, Shelf.class})
interface Inventory {}
