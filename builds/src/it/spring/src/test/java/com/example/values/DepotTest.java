package com.example.values;

import static org.junit.jupiter.api.Assertions.assertEquals;

import com.example.values.model.Engine;
import com.example.values.model.ImmutableVan;
import com.example.values.model.Parcel;
import com.example.values.model.Route;
import dev.dynaloom.testkit.DynamoDbTest;
import dev.dynaloom.testkit.TestTable;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

@DynamoDbTest
class DepotTest {
  @Test
  void valuesOfAutoValueImmutablesAndLombokComeBackEqual(TestTable table) {
    DepotTable db = DepotTable.on(table.client(), table.name());
    db.createTable();
    Parcel plain = Parcel.builder().setCode("p1").setSize(Parcel.Size.create(900, true)).build();
    Parcel noted = plain.toBuilder().setCode("p2").setNote("fragile").build();
    Engine engine = new Engine.Builder().setPower(90).setElectric(true).build();
    ImmutableVan van = ImmutableVan.builder().plate("V1").addDrivers("Ada").engine(engine).build();
    Route route = Route.builder().withVan("V1").withParcel("p1").withStop("York").withPriority(1).build();

    db.parcel().create(plain);
    db.parcel().create(noted);
    db.van().create(van);
    db.route().link(route);

    assertEquals(Optional.of(plain), db.parcel().get(ParcelKey.of("p1")));
    assertEquals(Optional.of(noted), db.parcel().get(ParcelKey.of("p2")));
    assertEquals(Optional.of(van.withVersion(1)), db.van().get(VanKey.of("V1")));
    assertEquals(List.of(route), db.route().from(VanKey.of("V1")).list());
  }
}
