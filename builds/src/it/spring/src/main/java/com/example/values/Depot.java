package com.example.values;

import com.example.values.model.Parcel;
import com.example.values.model.Route;
import com.example.values.model.Van;
import dev.dynaloom.Table;

/** Its types are in another package, so no package-private constructor can be called. */
@Table(name = "depot", entities = {Parcel.class, Van.class}, edges = Route.class)
interface Depot {}
