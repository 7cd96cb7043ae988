package com.example.values.model;

import dev.dynaloom.Edge;
import dev.dynaloom.From;
import dev.dynaloom.To;
import java.util.List;
import lombok.Builder;
import lombok.Singular;
import lombok.Value;

@Edge
@Value
@Builder(setterPrefix = "with")
public class Route {
  @From(Van.class)
  String van;

  @To(Parcel.class)
  String parcel;

  @Singular List<String> stops;

  @Builder.Default int priority = 3;
}
