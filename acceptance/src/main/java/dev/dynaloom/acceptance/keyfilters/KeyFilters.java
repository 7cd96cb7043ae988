package dev.dynaloom.acceptance.keyfilters;

import dev.dynaloom.Table;

@Table(name = "key-filters", entities = Visit.class, partitionKey = "site", sortKey = "SK")
interface KeyFilters {}
