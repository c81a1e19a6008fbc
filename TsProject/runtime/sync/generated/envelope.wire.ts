// Written by `puerstage generate` from the .proto file of the same name. Do not edit.
// @ts-nocheck
import { linkCodecs } from '../protobuf/codec';

const schema = {"messages":{"ClientFrame":[{"name":"hello","wire":"f1","type":{"message":"Hello"},"rule":"optional","oneof":"kind"},{"name":"request","wire":"f2","type":{"message":"Request"},"rule":"optional","oneof":"kind"},{"name":"ping","wire":"f3","type":{"message":"Ping"},"rule":"optional","oneof":"kind"}],"ServerFrame":[{"name":"welcome","wire":"f1","type":{"message":"Welcome"},"rule":"optional","oneof":"kind"},{"name":"reply","wire":"f2","type":{"message":"Reply"},"rule":"optional","oneof":"kind"},{"name":"push","wire":"f3","type":{"message":"Changes"},"rule":"optional","oneof":"kind"},{"name":"pong","wire":"f4","type":{"message":"Pong"},"rule":"optional","oneof":"kind"},{"name":"goodbye","wire":"f5","type":{"message":"Goodbye"},"rule":"optional","oneof":"kind"}],"Hello":[{"name":"protocol","wire":"f1","type":"uint32","rule":"implicit"},{"name":"credential","wire":"f2","type":"string","rule":"implicit"},{"name":"epoch","wire":"f3","type":"string","rule":"implicit"},{"name":"version","wire":"f4","type":"uint53","rule":"implicit"}],"Welcome":[{"name":"epoch","wire":"f1","type":"string","rule":"implicit"},{"name":"version","wire":"f2","type":"uint53","rule":"implicit"},{"name":"snapshot","wire":"f3","type":{"message":"Changes"},"rule":"optional"}],"Goodbye":[{"name":"reason","wire":"f1","type":{"enum":"Goodbye_Reason"},"rule":"implicit"}],"Request":[{"name":"sequence","wire":"f1","type":"uint53","rule":"implicit"},{"name":"firstPending","wire":"f2","type":"uint53","rule":"implicit"},{"name":"since","wire":"f3","type":"uint53","rule":"implicit"},{"name":"name","wire":"f4","type":"string","rule":"implicit"},{"name":"body","wire":"f5","type":"bytes","rule":"implicit"},{"name":"clientId","wire":"f6","type":"string","rule":"implicit"}],"Reply":[{"name":"sequence","wire":"f1","type":"uint53","rule":"implicit"},{"name":"status","wire":"f2","type":{"enum":"Reply_Status"},"rule":"implicit"},{"name":"refusal","wire":"f3","type":"string","rule":"implicit"},{"name":"result","wire":"f4","type":"bytes","rule":"implicit"},{"name":"changes","wire":"f5","type":{"message":"Changes"},"rule":"optional"}],"Ping":[{"name":"serial","wire":"f1","type":"uint32","rule":"implicit"},{"name":"wantsSnapshot","wire":"f2","type":"bool","rule":"implicit"}],"Pong":[{"name":"serial","wire":"f1","type":"uint32","rule":"implicit"},{"name":"version","wire":"f2","type":"uint53","rule":"implicit"},{"name":"snapshot","wire":"f3","type":{"message":"Changes"},"rule":"optional"}],"Changes":[{"name":"version","wire":"f1","type":"uint53","rule":"implicit"},{"name":"models","wire":"f2","type":{"message":"ModelChanges"},"rule":"repeated"}],"ModelChanges":[{"name":"name","wire":"f1","type":"string","rule":"implicit"},{"name":"updated","wire":"f2","type":{"message":"Entry"},"rule":"repeated"},{"name":"deleted","wire":"f3","type":"string","rule":"repeated"}],"Entry":[{"name":"id","wire":"f1","type":"string","rule":"implicit"},{"name":"value","wire":"f2","type":"bytes","rule":"implicit"}]},"enums":{"Goodbye_Reason":[["DENIED",0],["UNSUPPORTED_PROTOCOL",1]],"Reply_Status":[["OK",0],["REFUSED",1],["FAILED",2],["NOT_UNDERSTOOD",3],["EXPIRED",4]]}};

export const codec = linkCodecs(schema, ($protobuf) => {
var $Reader = $protobuf.Reader, $Writer = $protobuf.Writer, $util = $protobuf.util;

var $root = $protobuf.roots["default"] || ($protobuf.roots["default"] = {});

$root.M_ClientFrame = (function() {

    function M_ClientFrame(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_ClientFrame.prototype.f1 = null;
    M_ClientFrame.prototype.f2 = null;
    M_ClientFrame.prototype.f3 = null;

    M_ClientFrame.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            $root.M_Hello.encode(message.f1, writer.uint32(10).fork(), q + 1).ldelim();
        if (message.f2 != null && Object.hasOwnProperty.call(message, "f2"))
            $root.M_Request.encode(message.f2, writer.uint32(18).fork(), q + 1).ldelim();
        if (message.f3 != null && Object.hasOwnProperty.call(message, "f3"))
            $root.M_Ping.encode(message.f3, writer.uint32(26).fork(), q + 1).ldelim();
        return writer;
    };

    M_ClientFrame.decode = function decode(reader, length, error, long) {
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
        message = new $root.M_ClientFrame();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = $root.M_Hello.decode(reader, reader.uint32(), undefined, long + 1);
                    break;
                }
            case 2: {
                    message.f2 = $root.M_Request.decode(reader, reader.uint32(), undefined, long + 1);
                    break;
                }
            case 3: {
                    message.f3 = $root.M_Ping.decode(reader, reader.uint32(), undefined, long + 1);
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

    return M_ClientFrame;
})();

$root.M_ServerFrame = (function() {

    function M_ServerFrame(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_ServerFrame.prototype.f1 = null;
    M_ServerFrame.prototype.f2 = null;
    M_ServerFrame.prototype.f3 = null;
    M_ServerFrame.prototype.f4 = null;
    M_ServerFrame.prototype.f5 = null;

    M_ServerFrame.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            $root.M_Welcome.encode(message.f1, writer.uint32(10).fork(), q + 1).ldelim();
        if (message.f2 != null && Object.hasOwnProperty.call(message, "f2"))
            $root.M_Reply.encode(message.f2, writer.uint32(18).fork(), q + 1).ldelim();
        if (message.f3 != null && Object.hasOwnProperty.call(message, "f3"))
            $root.M_Changes.encode(message.f3, writer.uint32(26).fork(), q + 1).ldelim();
        if (message.f4 != null && Object.hasOwnProperty.call(message, "f4"))
            $root.M_Pong.encode(message.f4, writer.uint32(34).fork(), q + 1).ldelim();
        if (message.f5 != null && Object.hasOwnProperty.call(message, "f5"))
            $root.M_Goodbye.encode(message.f5, writer.uint32(42).fork(), q + 1).ldelim();
        return writer;
    };

    M_ServerFrame.decode = function decode(reader, length, error, long) {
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
        message = new $root.M_ServerFrame();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = $root.M_Welcome.decode(reader, reader.uint32(), undefined, long + 1);
                    break;
                }
            case 2: {
                    message.f2 = $root.M_Reply.decode(reader, reader.uint32(), undefined, long + 1);
                    break;
                }
            case 3: {
                    message.f3 = $root.M_Changes.decode(reader, reader.uint32(), undefined, long + 1);
                    break;
                }
            case 4: {
                    message.f4 = $root.M_Pong.decode(reader, reader.uint32(), undefined, long + 1);
                    break;
                }
            case 5: {
                    message.f5 = $root.M_Goodbye.decode(reader, reader.uint32(), undefined, long + 1);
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

    return M_ServerFrame;
})();

$root.M_Hello = (function() {

    function M_Hello(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Hello.prototype.f1 = 0;
    M_Hello.prototype.f2 = "";
    M_Hello.prototype.f3 = "";
    M_Hello.prototype.f4 = $util.Long ? $util.Long.fromBits(0,0,true) : 0;

    M_Hello.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(8).uint32(message.f1);
        if (message.f2 != null && Object.hasOwnProperty.call(message, "f2"))
            writer.uint32(18).string(message.f2);
        if (message.f3 != null && Object.hasOwnProperty.call(message, "f3"))
            writer.uint32(26).string(message.f3);
        if (message.f4 != null && Object.hasOwnProperty.call(message, "f4"))
            writer.uint32(32).uint64(message.f4);
        return writer;
    };

    M_Hello.decode = function decode(reader, length, error, long) {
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
        message = new $root.M_Hello();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = reader.uint32();
                    break;
                }
            case 2: {
                    message.f2 = reader.string();
                    break;
                }
            case 3: {
                    message.f3 = reader.string();
                    break;
                }
            case 4: {
                    message.f4 = reader.uint64();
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

    return M_Hello;
})();

$root.M_Welcome = (function() {

    function M_Welcome(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Welcome.prototype.f1 = "";
    M_Welcome.prototype.f2 = $util.Long ? $util.Long.fromBits(0,0,true) : 0;
    M_Welcome.prototype.f3 = null;

    M_Welcome.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(10).string(message.f1);
        if (message.f2 != null && Object.hasOwnProperty.call(message, "f2"))
            writer.uint32(16).uint64(message.f2);
        if (message.f3 != null && Object.hasOwnProperty.call(message, "f3"))
            $root.M_Changes.encode(message.f3, writer.uint32(26).fork(), q + 1).ldelim();
        return writer;
    };

    M_Welcome.decode = function decode(reader, length, error, long) {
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
        message = new $root.M_Welcome();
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
                    message.f2 = reader.uint64();
                    break;
                }
            case 3: {
                    message.f3 = $root.M_Changes.decode(reader, reader.uint32(), undefined, long + 1);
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

    return M_Welcome;
})();

$root.M_Goodbye = (function() {

    function M_Goodbye(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Goodbye.prototype.f1 = 0;

    M_Goodbye.encode = function encode(message, writer, q) {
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

    M_Goodbye.decode = function decode(reader, length, error, long) {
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
        message = new $root.M_Goodbye();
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

    return M_Goodbye;
})();

$root.M_Request = (function() {

    function M_Request(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Request.prototype.f1 = $util.Long ? $util.Long.fromBits(0,0,true) : 0;
    M_Request.prototype.f2 = $util.Long ? $util.Long.fromBits(0,0,true) : 0;
    M_Request.prototype.f3 = $util.Long ? $util.Long.fromBits(0,0,true) : 0;
    M_Request.prototype.f4 = "";
    M_Request.prototype.f5 = $util.newBuffer([]);
    M_Request.prototype.f6 = "";

    M_Request.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(8).uint64(message.f1);
        if (message.f2 != null && Object.hasOwnProperty.call(message, "f2"))
            writer.uint32(16).uint64(message.f2);
        if (message.f3 != null && Object.hasOwnProperty.call(message, "f3"))
            writer.uint32(24).uint64(message.f3);
        if (message.f4 != null && Object.hasOwnProperty.call(message, "f4"))
            writer.uint32(34).string(message.f4);
        if (message.f5 != null && Object.hasOwnProperty.call(message, "f5"))
            writer.uint32(42).bytes(message.f5);
        if (message.f6 != null && Object.hasOwnProperty.call(message, "f6"))
            writer.uint32(50).string(message.f6);
        return writer;
    };

    M_Request.decode = function decode(reader, length, error, long) {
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
        message = new $root.M_Request();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = reader.uint64();
                    break;
                }
            case 2: {
                    message.f2 = reader.uint64();
                    break;
                }
            case 3: {
                    message.f3 = reader.uint64();
                    break;
                }
            case 4: {
                    message.f4 = reader.string();
                    break;
                }
            case 5: {
                    message.f5 = reader.bytes();
                    break;
                }
            case 6: {
                    message.f6 = reader.string();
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

    return M_Request;
})();

$root.M_Reply = (function() {

    function M_Reply(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Reply.prototype.f1 = $util.Long ? $util.Long.fromBits(0,0,true) : 0;
    M_Reply.prototype.f2 = 0;
    M_Reply.prototype.f3 = "";
    M_Reply.prototype.f4 = $util.newBuffer([]);
    M_Reply.prototype.f5 = null;

    M_Reply.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(8).uint64(message.f1);
        if (message.f2 != null && Object.hasOwnProperty.call(message, "f2"))
            writer.uint32(16).int32(message.f2);
        if (message.f3 != null && Object.hasOwnProperty.call(message, "f3"))
            writer.uint32(26).string(message.f3);
        if (message.f4 != null && Object.hasOwnProperty.call(message, "f4"))
            writer.uint32(34).bytes(message.f4);
        if (message.f5 != null && Object.hasOwnProperty.call(message, "f5"))
            $root.M_Changes.encode(message.f5, writer.uint32(42).fork(), q + 1).ldelim();
        return writer;
    };

    M_Reply.decode = function decode(reader, length, error, long) {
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
        message = new $root.M_Reply();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = reader.uint64();
                    break;
                }
            case 2: {
                    message.f2 = reader.int32();
                    break;
                }
            case 3: {
                    message.f3 = reader.string();
                    break;
                }
            case 4: {
                    message.f4 = reader.bytes();
                    break;
                }
            case 5: {
                    message.f5 = $root.M_Changes.decode(reader, reader.uint32(), undefined, long + 1);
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

    return M_Reply;
})();

$root.M_Ping = (function() {

    function M_Ping(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Ping.prototype.f1 = 0;
    M_Ping.prototype.f2 = false;

    M_Ping.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(8).uint32(message.f1);
        if (message.f2 != null && Object.hasOwnProperty.call(message, "f2"))
            writer.uint32(16).bool(message.f2);
        return writer;
    };

    M_Ping.decode = function decode(reader, length, error, long) {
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
        message = new $root.M_Ping();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = reader.uint32();
                    break;
                }
            case 2: {
                    message.f2 = reader.bool();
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

    return M_Ping;
})();

$root.M_Pong = (function() {

    function M_Pong(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Pong.prototype.f1 = 0;
    M_Pong.prototype.f2 = $util.Long ? $util.Long.fromBits(0,0,true) : 0;
    M_Pong.prototype.f3 = null;

    M_Pong.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(8).uint32(message.f1);
        if (message.f2 != null && Object.hasOwnProperty.call(message, "f2"))
            writer.uint32(16).uint64(message.f2);
        if (message.f3 != null && Object.hasOwnProperty.call(message, "f3"))
            $root.M_Changes.encode(message.f3, writer.uint32(26).fork(), q + 1).ldelim();
        return writer;
    };

    M_Pong.decode = function decode(reader, length, error, long) {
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
        message = new $root.M_Pong();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = reader.uint32();
                    break;
                }
            case 2: {
                    message.f2 = reader.uint64();
                    break;
                }
            case 3: {
                    message.f3 = $root.M_Changes.decode(reader, reader.uint32(), undefined, long + 1);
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

    return M_Pong;
})();

$root.M_Changes = (function() {

    function M_Changes(properties) {
        this.f2 = [];
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Changes.prototype.f1 = $util.Long ? $util.Long.fromBits(0,0,true) : 0;
    M_Changes.prototype.f2 = $util.emptyArray;

    M_Changes.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(8).uint64(message.f1);
        if (message.f2 != null && message.f2.length)
            for (var i = 0; i < message.f2.length; ++i)
                $root.M_ModelChanges.encode(message.f2[i], writer.uint32(18).fork(), q + 1).ldelim();
        return writer;
    };

    M_Changes.decode = function decode(reader, length, error, long) {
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
        message = new $root.M_Changes();
        while (reader.pos < end) {
            var tag = reader.uint32();
            if (tag === error)
                break;
            switch (tag >>> 3) {
            case 1: {
                    message.f1 = reader.uint64();
                    break;
                }
            case 2: {
                    if (!(message.f2 && message.f2.length))
                        message.f2 = [];
                    message.f2.push($root.M_ModelChanges.decode(reader, reader.uint32(), undefined, long + 1));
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

    return M_Changes;
})();

$root.M_ModelChanges = (function() {

    function M_ModelChanges(properties) {
        this.f2 = [];
        this.f3 = [];
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_ModelChanges.prototype.f1 = "";
    M_ModelChanges.prototype.f2 = $util.emptyArray;
    M_ModelChanges.prototype.f3 = $util.emptyArray;

    M_ModelChanges.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(10).string(message.f1);
        if (message.f2 != null && message.f2.length)
            for (var i = 0; i < message.f2.length; ++i)
                $root.M_Entry.encode(message.f2[i], writer.uint32(18).fork(), q + 1).ldelim();
        if (message.f3 != null && message.f3.length)
            for (var i = 0; i < message.f3.length; ++i)
                writer.uint32(26).string(message.f3[i]);
        return writer;
    };

    M_ModelChanges.decode = function decode(reader, length, error, long) {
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
        message = new $root.M_ModelChanges();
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
                    if (!(message.f2 && message.f2.length))
                        message.f2 = [];
                    message.f2.push($root.M_Entry.decode(reader, reader.uint32(), undefined, long + 1));
                    break;
                }
            case 3: {
                    if (!(message.f3 && message.f3.length))
                        message.f3 = [];
                    message.f3.push(reader.string());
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

    return M_ModelChanges;
})();

$root.M_Entry = (function() {

    function M_Entry(properties) {
        if (properties)
            for (var keys = Object.keys(properties), i = 0; i < keys.length; ++i)
                if (properties[keys[i]] != null && keys[i] !== "__proto__")
                    this[keys[i]] = properties[keys[i]];
    }

    M_Entry.prototype.f1 = "";
    M_Entry.prototype.f2 = $util.newBuffer([]);

    M_Entry.encode = function encode(message, writer, q) {
        if (!writer)
            writer = $Writer.create();
        if (q === undefined)
            q = 0;
        if (q > $util.recursionLimit)
            throw Error("max depth exceeded");
        if (message.f1 != null && Object.hasOwnProperty.call(message, "f1"))
            writer.uint32(10).string(message.f1);
        if (message.f2 != null && Object.hasOwnProperty.call(message, "f2"))
            writer.uint32(18).bytes(message.f2);
        return writer;
    };

    M_Entry.decode = function decode(reader, length, error, long) {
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
        message = new $root.M_Entry();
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
                    message.f2 = reader.bytes();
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

    return M_Entry;
})();
return $root;
});
