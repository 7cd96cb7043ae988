package com.example.garden

import dev.dynaloom.testkit.DynamoDbTest
import dev.dynaloom.testkit.TestTable
import java.time.LocalDate
import org.junit.jupiter.api.Assertions.assertEquals
import org.junit.jupiter.api.Test

@DynamoDbTest
class GardenTest {
    @Test
    fun dataClassesComeBackEqual(table: TestTable) {
        val db = GardenTable.on(table.client(), table.name())
        db.createTable()
        val sage = Plant(1, "herbs", LocalDate.of(2030, 4, 1), true, listOf(Season.SUMMER))

        val stored = db.plant().create(sage)
        db.plant().put(stored.copy(pot = Pot(5, "red")))
        db.plant().update(PlantKey.of(1)) { it.nickname("Basil") }

        assertEquals(sage.copy(version = 1), stored)
        val expected = listOf(sage.copy(pot = Pot(5, "red"), nickname = "Basil", version = 3))
        assertEquals(expected, db.plant().inBed("herbs").list())
        assertEquals(expected, db.plant().byNickname("Basil").list())
    }
}
