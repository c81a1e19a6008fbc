// Written by `puerstage generate` from the .proto file of the same name. Do not edit.
// @ts-nocheck
import { linkCodecs } from 'puerstage/sync';

const schema = {"messages":{"Money":[{"name":"gold","wire":"f1","type":"int32","rule":"implicit"}],"Item":[{"name":"id","wire":"f1","type":"int32","rule":"implicit"},{"name":"name","wire":"f2","type":"string","rule":"implicit"},{"name":"type","wire":"f3","type":{"enum":"ItemType"},"rule":"implicit"},{"name":"price","wire":"f4","type":"int32","rule":"implicit"}],"Task":[{"name":"title","wire":"f1","type":"string","rule":"implicit"},{"name":"goal","wire":"f2","type":"int32","rule":"implicit"},{"name":"done","wire":"f3","type":"bool","rule":"implicit"},{"name":"rewardGold","wire":"f4","type":"int32","rule":"implicit"},{"name":"rewardItem","wire":"f5","type":{"message":"Item"},"rule":"optional"}],"Sale":[{"name":"itemId","wire":"f1","type":"int32","rule":"implicit"}],"Receipt":[{"name":"earned","wire":"f1","type":"int32","rule":"implicit"}]},"enums":{"ItemType":[["weapon",0],["armour",1]]}};

export const codec = linkCodecs(schema, ($protobuf) => {
var $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;

var $root = $protobuf.roots["default"] || ($protobuf.roots["default"] = {});

$root.M_Money = (function() {

    function M_Money(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Money.prototype.f1 = 0;

    M_Money.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(8).int32(message.f1);
        return writer;
    };

    M_Money.decode = function decode(reader, length, error, long) {
        if (!(reader instanceof $Reader))
            reader = $Reader.create(reader);
        if (long === undefined)
            long = 0;
        if (long > $Reader.recursionLimit)
            throw Error("maximum nesting depth exceeded");
        var end, message;
        if (length === undefined)
            end = reader.len;
        else {
            end = reader.pos + length;
            if (end > reader.len)
                throw RangeError("index out of range");
            length = reader.len;
            reader.len = end;
        }
        message = new $root.M_Money();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = reader.int32();
                    break;
                }
            default:
                reader.skipType(tag & 7, long);
                break;
            }
        }
        if (length !== undefined) {
            if (reader.pos !== end)
                throw RangeError("index out of range");
            reader.len = length;
        }
        return message;
    };

    return M_Money;
})();

$root.M_Item = (function() {

    function M_Item(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Item.prototype.f1 = 0;
    M_Item.prototype.f2 = "";
    M_Item.prototype.f3 = 0;
    M_Item.prototype.f4 = 0;

    M_Item.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(8).int32(message.f1);
        if (message.f2 != null && Object.hasOwnProperty.call(message, "f2"))
            writer.uint32(18).string(message.f2);
        if (message.f3 != null && Object.hasOwnProperty.call(message, "f3"))
            writer.uint32(24).int32(message.f3);
        if (message.f4 != null && Object.hasOwnProperty.call(message, "f4"))
            writer.uint32(32).int32(message.f4);
        return writer;
    };

    M_Item.decode = function decode(reader, length, error, long) {
        if (!(reader instanceof $Reader))
            reader = $Reader.create(reader);
        if (long === undefined)
            long = 0;
        if (long > $Reader.recursionLimit)
            throw Error("maximum nesting depth exceeded");
        var end, message;
        if (length === undefined)
            end = reader.len;
        else {
            end = reader.pos + length;
            if (end > reader.len)
                throw RangeError("index out of range");
            length = reader.len;
            reader.len = end;
        }
        message = new $root.M_Item();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = reader.int32();
                    break;
                }
            case 2: {
                    message.f2 = reader.string();
                    break;
                }
            case 3: {
                    message.f3 = reader.int32();
                    break;
                }
            case 4: {
                    message.f4 = reader.int32();
                    break;
                }
            default:
                reader.skipType(tag & 7, long);
                break;
            }
        }
        if (length !== undefined) {
            if (reader.pos !== end)
                throw RangeError("index out of range");
            reader.len = length;
        }
        return message;
    };

    return M_Item;
})();

$root.M_Task = (function() {

    function M_Task(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Task.prototype.f1 = "";
    M_Task.prototype.f2 = 0;
    M_Task.prototype.f3 = false;
    M_Task.prototype.f4 = 0;
    M_Task.prototype.f5 = null;

    M_Task.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(10).string(message.f1);
        if (message.f2 != null && Object.hasOwnProperty.call(message, "f2"))
            writer.uint32(16).int32(message.f2);
        if (message.f3 != null && Object.hasOwnProperty.call(message, "f3"))
            writer.uint32(24).bool(message.f3);
        if (message.f4 != null && Object.hasOwnProperty.call(message, "f4"))
            writer.uint32(32).int32(message.f4);
        if (message.f5 != null && Object.hasOwnProperty.call(message, "f5"))
            $root.M_Item.encode(message.f5, writer.uint32(42).fork(), q + 1).ldelim();
        return writer;
    };

    M_Task.decode = function decode(reader, length, error, long) {
        if (!(reader instanceof $Reader))
            reader = $Reader.create(reader);
        if (long === undefined)
            long = 0;
        if (long > $Reader.recursionLimit)
            throw Error("maximum nesting depth exceeded");
        var end, message;
        if (length === undefined)
            end = reader.len;
        else {
            end = reader.pos + length;
            if (end > reader.len)
                throw RangeError("index out of range");
            length = reader.len;
            reader.len = end;
        }
        message = new $root.M_Task();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = reader.string();
                    break;
                }
            case 2: {
                    message.f2 = reader.int32();
                    break;
                }
            case 3: {
                    message.f3 = reader.bool();
                    break;
                }
            case 4: {
                    message.f4 = reader.int32();
                    break;
                }
            case 5: {
                    message.f5 = $root.M_Item.decode(reader, reader.uint32(), undefined, long + 1);
                    break;
                }
            default:
                reader.skipType(tag & 7, long);
                break;
            }
        }
        if (length !== undefined) {
            if (reader.pos !== end)
                throw RangeError("index out of range");
            reader.len = length;
        }
        return message;
    };

    return M_Task;
})();

$root.M_Sale = (function() {

    function M_Sale(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Sale.prototype.f1 = 0;

    M_Sale.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(8).int32(message.f1);
        return writer;
    };

    M_Sale.decode = function decode(reader, length, error, long) {
        if (!(reader instanceof $Reader))
            reader = $Reader.create(reader);
        if (long === undefined)
            long = 0;
        if (long > $Reader.recursionLimit)
            throw Error("maximum nesting depth exceeded");
        var end, message;
        if (length === undefined)
            end = reader.len;
        else {
            end = reader.pos + length;
            if (end > reader.len)
                throw RangeError("index out of range");
            length = reader.len;
            reader.len = end;
        }
        message = new $root.M_Sale();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = reader.int32();
                    break;
                }
            default:
                reader.skipType(tag & 7, long);
                break;
            }
        }
        if (length !== undefined) {
            if (reader.pos !== end)
                throw RangeError("index out of range");
            reader.len = length;
        }
        return message;
    };

    return M_Sale;
})();

$root.M_Receipt = (function() {

    function M_Receipt(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Receipt.prototype.f1 = 0;

    M_Receipt.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(8).int32(message.f1);
        return writer;
    };

    M_Receipt.decode = function decode(reader, length, error, long) {
        if (!(reader instanceof $Reader))
            reader = $Reader.create(reader);
        if (long === undefined)
            long = 0;
        if (long > $Reader.recursionLimit)
            throw Error("maximum nesting depth exceeded");
        var end, message;
        if (length === undefined)
            end = reader.len;
        else {
            end = reader.pos + length;
            if (end > reader.len)
                throw RangeError("index out of range");
            length = reader.len;
            reader.len = end;
        }
        message = new $root.M_Receipt();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = reader.int32();
                    break;
                }
            default:
                reader.skipType(tag & 7, long);
                break;
            }
        }
        if (length !== undefined) {
            if (reader.pos !== end)
                throw RangeError("index out of range");
            reader.len = length;
        }
        return message;
    };

    return M_Receipt;
})();
return $root;
});
