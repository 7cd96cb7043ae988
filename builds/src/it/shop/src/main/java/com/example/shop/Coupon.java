package com.example.shop;

import dev.dynaloom.Entity;
import dev.dynaloom.Id;

@Entity
public record Coupon(@Id String code, int percent) {}
