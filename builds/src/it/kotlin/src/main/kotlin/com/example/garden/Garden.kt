package com.example.garden

import dev.dynaloom.AccessPattern
import dev.dynaloom.Entity
import dev.dynaloom.Id
import dev.dynaloom.Table
import dev.dynaloom.Version
import java.time.LocalDate

@Table(name = "garden", entities = [Plant::class])
interface Garden

@Entity
@AccessPattern(name = "inBed", by = ["bed"], sortBy = ["sown"])
@AccessPattern(name = "byNickname", by = ["nickname"])
data class Plant(
    @Id val id: Long,
    val bed: String,
    val sown: LocalDate,
    val isEdible: Boolean,
    val flowers: List<Season>,
    val pot: Pot? = null,
    val nickname: String? = null,
    @Version val version: Long = 0,
)

data class Pot(val litres: Int, val colour: String)

enum class Season { SPRING, SUMMER }
