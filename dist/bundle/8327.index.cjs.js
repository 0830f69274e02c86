"use strict";exports.id=8327,exports.ids=[8327],exports.modules={28327:((O,e,s)=>{s.r(e),s.d(e,{listenOnStdio:()=>a});var d=s(37540),t=s(40818),c=s(63256);class l extends t.S{onEnd=()=>{};async close(){await super.
close(),this.onEnd()}}function a(o,i){globalThis.console=new d.Console(process.stderr);const E=Object.assign(new l,{onEnd:i}),{close:_}=(0,t.L)(()=>{const n=()=>{r.server.sendResourceListChanged().catch(
()=>{})},r=(0,c.s)({service:o,isQuiet:!1,announceNewFixture:n});return r},{transport:E,onerror:({message:n})=>o.warn(n)});return _}})};
